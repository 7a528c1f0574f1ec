add_library(sapper_engine STATIC)
add_library(sapper::engine ALIAS sapper_engine)
sapper_sources(sapper_engine board game solver generator strategy analysis formats)
target_include_directories(sapper_engine PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>")
