#include "api/study/csv.hpp"

#include <gtest/gtest.h>

namespace sapper {
namespace {

TEST(Csv, TextThatASpreadsheetWouldConvertGetsAnApostrophe) {
  for (const std::string text :
       {"007",    "1/2",  " 12",   "1e3",    "50%",        "$5",     "(3)",    "€4",
        "12:30",  "3 PM", "May 5", "5-sept", "2027-01-02", "1月2日", "００７", "TRUE",
        "false ", "=A1",  " +x",   "-x",     "@x",         "＝A1"}) {
    EXPECT_EQ(csv_record(Json::array({text})), "'" + text);
  }
}

TEST(Csv, OtherTextStaysAsItIs) {
  for (const std::string text : {"", "Ann", "May", "R2D2", "E5", "9x9/10", "小明1", "Mayor 5", "true love",
                                 "2027-01-02T12:00:00.000Z"}) {
    EXPECT_EQ(csv_record(Json::array({text})), text);
  }
}

TEST(Csv, AFileQuotesWhatItMustAndHasNoControlCharacters) {
  const auto file = api::write_csv_call({{R"([["a,b", "\"", "\t=1\r\n\u0085"], [-1.5, true, null]])"}});
  EXPECT_EQ(file.value().text, "\uFEFF\"a,b\",\"\"\"\",' =1   \r\n-1.5,true,\r\n");
  for (const char* rows : {"[", "{}", "[1]", "[[[1]]]"}) EXPECT_FALSE(api::write_csv_call({{rows}})) << rows;
}

}  // namespace
}  // namespace sapper
