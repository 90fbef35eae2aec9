file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

# A library, so that tests can drive the real main window.
add_library(sandtable_app STATIC ${sources})
target_link_libraries(sandtable_app PUBLIC sandtable_widgets sandtable_translations)
reuse_precompiled_headers(sandtable_app sandtable_widgets)

add_executable(sandtable main.cpp)
target_link_libraries(sandtable PRIVATE sandtable_app)
target_compile_definitions(sandtable PRIVATE SANDTABLE_VERSION="${PROJECT_VERSION}")
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # Debian 12's libstdc++ is older than the compiler's. Ours is kept from Qt, which goes on with the system's.
    target_link_options(sandtable PRIVATE
        "$<$<CONFIG:Release>:-static-libstdc++;LINKER:--exclude-libs,libstdc++.a>")
endif()
set_target_properties(sandtable PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
