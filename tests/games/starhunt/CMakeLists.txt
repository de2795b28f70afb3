troupe_test(starhunt
    SOURCES prebuilt_test.cpp rules_test.cpp
    LIBRARIES troupe::generators troupe::scout troupe::starhunt)
