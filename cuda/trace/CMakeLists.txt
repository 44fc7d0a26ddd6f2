# The tracer, as objects for the CUDA harness.
add_library(benchgate_tracer OBJECT no_tracer.c)
target_include_directories(benchgate_tracer PRIVATE ../../src ../../src/include)
target_link_libraries(benchgate_tracer PRIVATE LibXml2::LibXml2)
