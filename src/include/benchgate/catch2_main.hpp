/* Include this in one file of a suite, before any header of Catch2 (version 2 or 3), and cases can
 * use its assertions. They only work inside a Catch2 session, so this brings a main() that runs
 * the suite in one. An assertion counts as a check, and a failed one ends the case as wrong. */
#ifndef BENCHGATE_CATCH2_MAIN_HPP
#define BENCHGATE_CATCH2_MAIN_HPP

#include <benchgate/benchgate.h>

#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/catch_version_macros.hpp>
#include <catch2/reporters/catch_reporter_event_listener.hpp>
#include <catch2/reporters/catch_reporter_registrars.hpp>
#else
#ifdef TWOBLUECUBES_SINGLE_INCLUDE_CATCH_HPP_INCLUDED
#error "include <benchgate/catch2_main.hpp> before <catch2/catch.hpp>"
#endif
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#define BG_CATCH2_V2_
#endif

#include <string>

namespace bg {
namespace detail {

inline void report_to_case(const Catch::AssertionStats &stats) {
    const Catch::AssertionResult &result = stats.assertionResult;
#if CATCH_VERSION_MAJOR * 100 + CATCH_VERSION_MINOR >= 303
    if (result.getResultType() == Catch::ResultWas::ExplicitSkip) {
        bg_report_skip(std::string(result.getMessage()).c_str());
        return;
    }
#endif
    if (result.isOk()) {
        /* WARN and INFO have no expression, and check nothing. */
        if (result.hasExpression()) bg_report_assertion(nullptr, nullptr, 0);
        return;
    }
    std::string text = result.getExpressionInMacro() + " failed";
    if (!result.hasExpression()) text = "failed";
    if (result.hasExpandedExpression()) text += " with " + result.getExpandedExpression();
    for (const auto &info : stats.infoMessages)
        text += "\n" + info.message;
    bg_report_assertion(text.c_str(), result.getSourceInfo().file,
                        static_cast<int>(result.getSourceInfo().line));
}

#ifdef BG_CATCH2_V2_
struct catch2_listener : Catch::TestEventListenerBase {
    using TestEventListenerBase::TestEventListenerBase;
    bool assertionEnded(const Catch::AssertionStats &stats) override {
        report_to_case(stats);
        return true;
    }
};
#else
struct catch2_listener : Catch::EventListenerBase {
    explicit catch2_listener(const Catch::IConfig *config) : EventListenerBase(config) {
        m_preferences.shouldReportAllAssertions = true;
    }
    void assertionEnded(const Catch::AssertionStats &stats) override {
        report_to_case(stats);
    }
};
#endif
CATCH_REGISTER_LISTENER(catch2_listener)

static struct {
    int argc;
    char **argv;
    int status;
} catch2_call = {0, nullptr, 2};

TEST_CASE("benchgate-suite") {
    catch2_call.status = bg_main(catch2_call.argc, catch2_call.argv);
}

} // namespace detail
} // namespace bg

int main(int argc, char **argv) {
    bg::detail::catch2_call.argc = argc;
    bg::detail::catch2_call.argv = argv;
    /* The suite reports its own failures, and Catch2's summary would spoil its list of cases. */
    const char *const arguments[] = {argv[0], "benchgate-suite", "--out", "/dev/null"};
    Catch::Session().run(4, arguments);
    return bg::detail::catch2_call.status;
}

#endif
