/* A host case, which needs no GPU. */
#include <benchgate/benchgate.h>

#include <algorithm>
#include <vector>

static void sort(bg_case *c) {
    size_t n = bg_size(c);
    const auto *input = static_cast<const int32_t *>(bg_random(c, BG_I32, n));
    std::vector<int32_t> keys(n);
    bg_items(c, static_cast<double>(n));
    while (bg_next(c)) {
        std::partial_sort_copy(input, input + n, keys.begin(), keys.end());
        bg_keep(keys.data());
        if (!bg_checking(c)) continue;
        std::vector<int32_t> want(input, input + n);
        std::stable_sort(want.begin(), want.end());
        bg_expect_close(c, BG_I32, keys.data(), want.data(), n, bg_exact());
    }
}

BG_REGISTER(suite) {
    BG_SIZES(bg_add(suite, "sort", sort, BG_WALL), 1 << 12);
}
