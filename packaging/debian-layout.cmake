# CPack runs this on the staged files: Debian compresses manual pages, and its zsh reads another folder.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
if(CPACK_GENERATOR STREQUAL DEB)
  execute_process(COMMAND gzip -9n ${share}/man/man6/warkeep.6 COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()
