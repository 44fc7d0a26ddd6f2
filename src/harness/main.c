/* Alone in its object file, so that a suite's own main() takes its place at link time. */
#include <benchgate/suite.h>

int main(int argc, char **argv) {
    return bg_main(argc, argv);
}
