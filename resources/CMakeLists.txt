file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.json *.csv *.qss)

add_library(sandtable_resources STATIC)
target_link_libraries(sandtable_resources PRIVATE Qt6::Core)
qt_add_resources(sandtable_resources data PREFIX / FILES ${files})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(sandtable_resources manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
