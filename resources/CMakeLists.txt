file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.json *.csv *.qss)

add_library(sandtable_resources STATIC)
target_link_libraries(sandtable_resources PRIVATE Qt6::Core)
qt_add_resources(sandtable_resources data PREFIX / FILES ${files})
