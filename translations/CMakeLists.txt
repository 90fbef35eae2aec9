file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ../app/*.cpp ../app/*.h ../core/*.cpp ../core/*.h ../widgets/*.cpp ../widgets/*.h)

# lupdate reads only C++, so the words in the library and the examples, and the names of the emblems are written out as such.
file(GLOB data_files CONFIGURE_DEPENDS ../resources/library/*.json ../resources/examples/*.json)
file(GLOB emblems CONFIGURE_DEPENDS ../resources/emblems/*.svg)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${data_files})
set(words "")
foreach(data_file IN LISTS data_files)
    file(READ ${data_file} text)
    string(REGEX REPLACE "\"(name|group|spell|notes|mark|text)\": (\"[^\"]*\")" "QT_TRANSLATE_NOOP(\"Sandtable\", \\2)" text "${text}")
    string(APPEND words "${text}")
endforeach()
foreach(emblem IN LISTS emblems)
    cmake_path(GET emblem STEM name)
    string(APPEND words "QT_TRANSLATE_NOOP(\"Sandtable\", \"${name}\")\n")
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/library_words.h "${words}")

add_library(sandtable_translations STATIC)
target_link_libraries(sandtable_translations PRIVATE Qt6::Core)
qt_add_lrelease(sandtable_translations TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(sandtable_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# English needs only its plural forms. template.ts, in the build folder, is where a new language starts.
list(FILTER catalogues EXCLUDE REGEX "_en\\.ts$")
set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}
    ${sources} ${CMAKE_CURRENT_BINARY_DIR}/library_words.h)
add_custom_target(update_translations
    COMMAND ${lupdate} -pluralonly -ts ${CMAKE_CURRENT_SOURCE_DIR}/sandtable_en.ts
    COMMAND ${lupdate} -ts ${catalogues} ${CMAKE_CURRENT_BINARY_DIR}/template.ts
    COMMENT "Collecting text to translate"
    VERBATIM)
