file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)

add_library(sandtable_core STATIC ${sources})
set_target_properties(sandtable_core PROPERTIES AUTOMOC OFF)
target_include_directories(sandtable_core SYSTEM PRIVATE ${RANDOM123_INCLUDE_DIR})
target_link_libraries(sandtable_core
    PUBLIC Qt6::Core sandtable_resources
    PRIVATE Boost::headers PkgConfig::libzip ${LIBCSV_LIBRARY})
target_precompile_headers(sandtable_core PRIVATE
    <QCoreApplication> <QJsonArray> <QJsonObject> <QRectF> <QRegularExpression>
    <algorithm> <deque> <functional> <map> <memory> <optional> <ranges> <set> <variant> <vector>)
