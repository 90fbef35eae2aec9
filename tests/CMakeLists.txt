find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(sandtable_test_support STATIC ${support})
target_link_libraries(sandtable_test_support PUBLIC sandtable_app Qt6::Test)
target_compile_definitions(sandtable_test_support PUBLIC
    SANDTABLE_PROGRAM="$<TARGET_FILE:sandtable>" SANDTABLE_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_precompile_headers(sandtable_test_support PRIVATE
    <QtWidgets> <QTest> <deque> <functional> <map> <memory> <optional> <set> <variant> <vector>)

file(GLOB tests CONFIGURE_DEPENDS */tst_*.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE sandtable_test_support)
    reuse_precompiled_headers(${name} sandtable_test_support)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
endforeach()

# Only Qt's private interface can plug and unplug the offscreen platform's screens.
target_include_directories(sandtable_test_support SYSTEM PUBLIC ${Qt6Gui_PRIVATE_INCLUDE_DIRS})

# Tiles must also meet at a fractional desktop scale.
add_test(NAME tst_painting_at_150_percent COMMAND tst_painting)
set_tests_properties(tst_painting_at_150_percent PROPERTIES
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;QT_SCALE_FACTOR=1.5")

file(GLOB bench CONFIGURE_DEPENDS bench/*.cpp bench/*.h)
find_package(Qt6 REQUIRED COMPONENTS SvgWidgets)
add_executable(sandtable_bench ${bench})
target_link_libraries(sandtable_bench PRIVATE sandtable_test_support Qt6::SvgWidgets)
