file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)

add_library(sandtable_widgets STATIC ${sources})
target_link_libraries(sandtable_widgets PUBLIC sandtable_core Qt6::Concurrent Qt6::Widgets Qt6::PrintSupport Qt6::Svg)
target_precompile_headers(sandtable_widgets PRIVATE
    <QtWidgets> <deque> <functional> <map> <memory> <optional> <set> <variant> <vector>)
