/* The shared library is made of the harness's archives. CMake wants one source of its own. */
#include <benchgate/binding.h>
