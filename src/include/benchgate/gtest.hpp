/* Include this in any file of a suite, and a failed GoogleTest assertion ends its case at once,
 * with its file, line and text. Without it the case fails too, but cannot say where.
 * GTEST_SKIP() ends it as unsupported. */
#ifndef BENCHGATE_GTEST_HPP
#define BENCHGATE_GTEST_HPP

#include <benchgate/benchgate.h>
#include <gtest/gtest.h>

namespace bg {
namespace detail {

class gtest_listener : public testing::EmptyTestEventListener {
  public:
    /* Adds one listener to the program, however many files call it. */
    static bool install() {
        static const bool installed = [] {
            testing::UnitTest::GetInstance()->listeners().Append(new gtest_listener);
            return true;
        }();
        return installed;
    }

    void OnTestPartResult(const testing::TestPartResult &part) override {
        if (part.failed())
            bg_report_assertion(part.summary(), part.file_name(), part.line_number());
        else if (!part.passed())
            bg_report_skip(part.message());
    }
};

static const bool gtest_listens_ = gtest_listener::install();

} // namespace detail
} // namespace bg

#endif
