file(GLOB sources CONFIGURE_DEPENDS *.cpp detail/*.cpp)
troupe_library(starhunt SOURCES ${sources} PUBLIC troupe::core PRIVATE fmt::fmt)
