/* A host case, which needs no GPU. */
#include <benchgate/benchgate.hpp>

#include <algorithm>

static void sort(bg_case *c) {
    auto keys = bg::input<int>(c, bg_size(c), bg_shuffled());
    auto want = bg::input<int>(c, keys.size(), bg_sequence(0, 1));
    auto out = bg::output<int>(c, keys.size());
    bg_items(c, static_cast<double>(keys.size()));
    while (bg_next(c)) {
        std::partial_sort_copy(keys.begin(), keys.end(), out.begin(), out.end());
        bg_keep(out);
        if (bg_checking(c)) bg_expect_close(c, out, want, bg_exact());
    }
}

BG_REGISTER(suite) {
    bg::add(suite, "sort", BG_WALL, sort).sizes({1 << 12});
}
