#include <utility>

#include "tests/games/import/level.hpp"

namespace troupe::testing {
namespace {

TEST_CASE_FIXTURE(Level, "a list as spreadsheets save it gives the clean result") {
    const terrain::Layout clean = sample_layout();
    for (const std::string text : {
             "type;x;z;r;h\r\ntree;-10,5;110;1,5;8\r\ntower;12;118,25;3;20\r\ntree;0;101;0,75;6\r\n",
             "sep=;\ntype;x;z;r;h\ntree;-10,500;110;1,500;8\ntower;12;118,250;3;20\ntree;0;101;0,750;6",
             "type,x,z,r,h\ntree,\"-10,5\",110,\"1,5\",8\ntower,12,\"118,25\",3,20\ntree,0,101,\"0,75\",6\n",
             "\ufeffHeight\tZ\tY\t TYPE \tRadius\tX\r8\t110\t\ttree\t1.5\t\u221210.5\r2E+01\t118.25\t7\ttower\t3\t+12\r"
             "6\t101\t\tTREE\t.75\t0",
             "Props, north\n\n,,,,,\ntype,x,z,r,h,note\n\ntree, -10.5, 110, 1.5, 8, \"old,\n\"\"oak\"\"\"\n ,,,,,\n"
             "\"tower\",12,118.25,3,20\ntree\u00a0,0,101,0.75,6,\n\n",
         }) {
        CAPTURE(text);
        write("objects.csv", text);
        CHECK(open() == clean);
    }
}

TEST_CASE_FIXTURE(Level, "the delimiter settles a number with three decimals, if no other number does") {
    for (const char* text : {"type;x;z;r;h\na;0;110;1,250;1", "type,x,z,r,h\na,0,110,1.250,1"}) {
        write("objects.csv", text);
        CHECK(open().objects.at(0).r == 1.25);
    }
}

TEST_CASE_FIXTURE(Level, "a list that is wrong or unclear is refused with its line and the cause") {
    const std::vector<std::pair<std::string, std::string>> faults = {
        {"", "objects.csv: found no header"},
        {"tree,0,110,1,1", "objects.csv: found no header"},
        {std::string("\xff\xfet\0y\0", 6), "save it as CSV UTF-8"},
        {"type,x,z,r,h\nB\xe4ume,0,110,1,1", "csv:2: the type is not UTF-8"},
        {"type,x,y,r,h", "csv:1: the column 'z' is missing"},
        {"type,x,z,r,h,Height", "csv:1: the column 'h' is given twice"},
        {"tree,0,110,1,1\ntype,x,z,r,h", "csv:1: an object stands above the header"},
        {"type,x,z,r,h\r\n\r\ntree,0,110,1,5,8", "csv:3: the row has 6 cells and the header 5; with decimal commas"},
        {"type,x,z,r,h,note\ntree,0,110,1,5,8,", "csv:2: the row has 7 cells"},
        {"type,x,z,r,h\ntree,0,110,1", "csv:2: the row has nothing in the column 'h'"},
        {"type,x,z,r,h\ntree,NaN,110,1,1", "csv:2: the column 'x' needs a plain number"},
        {"type,x,z,r,h\ntree,0,110,inf,1", "not 'inf'"},
        {"type;x;z;r;h\ntree;1.234,5;110;1;1", "not '1.234,5'"},
        {"type;x;z;r;h\ntree;1.234;110;1;1", "csv:2: '1.234' could be a decimal or thousands"},
        {"type\tx\tz\tr\th\ntree\t1.234\t110\t1\t1", "csv:2: '1.234' could be"},
        {"type;x;z;r;h\ntree;1,234;110;1;1\ntree;0.5;110;1;1", "csv:2: '1,234' could be"},
        {"type,x,z,r,h\ntree,0,110,1,-2", "csv:2: the height h must be above 0"},
        {"type,x,z,r,h\n\"tree,0,110,1,1\ntree,0,110,1,1", "csv:2: a quote is opened and never closed"},
        {"type,x,z,r,h,note\ntree,0,110,1,1,\"big\ntree,0,110,1,1,\"small\"", "csv:2: a quote is opened"},
        {"type,x,z,r,h\n" + std::string(20'000, ','), "csv:2: the row has more columns"},
    };
    for (const auto& [text, cause] : faults) {
        write("objects.csv", text);
        check_refused(cause);
    }
}

}  // namespace
}  // namespace troupe::testing
