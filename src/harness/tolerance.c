#include <benchgate/types.h>

bg_tolerance bg_exact(void) {
    return bg_within(0, 0);
}

bg_tolerance bg_close(double tolerance) {
    return bg_within(tolerance, tolerance);
}

bg_tolerance bg_within(double absolute, double relative) {
    return (bg_tolerance){.absolute = absolute, .relative = relative};
}

bg_tolerance bg_normwise(double relative) {
    return (bg_tolerance){.relative = relative, .normwise = true};
}

bg_tolerance bg_with_infinities(bg_tolerance tolerance) {
    tolerance.infinities = true;
    return tolerance;
}
