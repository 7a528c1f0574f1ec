add_library(sapper_server INTERFACE)
