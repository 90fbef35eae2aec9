cmake_minimum_required(VERSION 4.4)
project(Sandtable VERSION 0.4.0 LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Sandtable needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
        "Set CXX to a newer one, and delete ${PROJECT_BINARY_DIR}.")
endif()

option(SANDTABLE_TESTS "Build the tests and the benchmark" ON)
option(SANDTABLE_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SANDTABLE_WERROR})
set(CMAKE_AUTOMOC ON)
# The target "autogen" makes moc's files, which clang-tidy needs, without the rest of a build.
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets PrintSupport Svg LinguistTools)
find_package(Boost 1.74 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
find_library(LIBCSV_LIBRARY csv REQUIRED)
find_path(RANDOM123_INCLUDE_DIR Random123/philox.h REQUIRED)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness ccache gives up on anything that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Aggregates are written with designated initialisers, which leave the other members at their defaults.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers)
endif()
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)
include_directories(${PROJECT_SOURCE_DIR})

# With precompiled headers off, as for clang-tidy, CMake warns of every target that would reuse one.
function(reuse_precompiled_headers target donor)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM ${donor})
    endif()
endfunction()

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(translations)
# What moc writes is not for clang-tidy to judge, so it stays out of the batches.
foreach(folder IN ITEMS widgets app)
    set_source_files_properties(${PROJECT_BINARY_DIR}/${folder}/sandtable_${folder}_autogen/mocs_compilation.cpp
        DIRECTORY ${folder} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endforeach()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(packaging)
endif()
if(SANDTABLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
