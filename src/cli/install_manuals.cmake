# Run at installation, with `program` and `data_dir` set.
cmake_path(GET program PARENT_PATH written)
string(APPEND written /manuals)
file(MAKE_DIRECTORY "${written}")
cmake_path(ABSOLUTE_PATH data_dir BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")

function(write_output name)
  execute_process(COMMAND "${program}" ${ARGN} OUTPUT_FILE "${written}/${name}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

write_output(sapper.1 manual)
file(ARCHIVE_CREATE OUTPUT "${written}/sapper.1.gz" PATHS "${written}/sapper.1" FORMAT raw COMPRESSION GZip)
file(INSTALL "${written}/sapper.1.gz" DESTINATION "${data_dir}/man/man1")

write_output(sapper completions bash)
file(INSTALL "${written}/sapper" DESTINATION "${data_dir}/bash-completion/completions")
write_output(_sapper completions zsh)
file(INSTALL "${written}/_sapper" DESTINATION "${data_dir}/zsh/vendor-completions")
write_output(sapper.fish completions fish)
file(INSTALL "${written}/sapper.fish" DESTINATION "${data_dir}/fish/vendor_completions.d")
