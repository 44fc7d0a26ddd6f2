/* Measuring from C++, where a case may throw. */
extern "C" {
#include "unit.h"
}

#include <benchgate/cuda.h>
#include <fake_cuda.h>

#include <initializer_list>
#include <stdexcept>

namespace {

/* Under the graph method, the second pass is inside a capture. */
void throws_in_second_pass(bg_case *c) {
    for (int pass = 0; bg_next(c); pass++) {
        if (pass) throw std::runtime_error("no plan");
        if (bg_checking(c)) bg_expect(c, pass == 0, "pass %d was checked", pass);
    }
}

void assert_caught(bg_case *c) {
    ck_assert_str_eq(bg_message(c), "exception: no plan");
    bg_release(c);
}

} // namespace

START_TEST(an_exception_becomes_an_error) {
    assert_caught(bg_measure(throws_in_second_pass, BG_WALL, 0, nullptr));
    auto *through_its_address = &::bg_cuda_measure;
    for (bg_method method : {BG_GRAPH, BG_STREAM, BG_GRAPH})
        assert_caught(through_its_address(throws_in_second_pass, method, 0, nullptr));
    ck_assert(fake_device_is_idle() && !fake_allocated_bytes());
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_test(tests, an_exception_becomes_an_error);
    return true;
}
