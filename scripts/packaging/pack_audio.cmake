# Encodes BUILD/audio/ as Ogg Vorbis, a tenth of the size, into BUILD/packed-audio/. Without sox it does nothing.
cmake_minimum_required(VERSION 3.22)
find_program(SOX sox)
file(GLOB_RECURSE clips RELATIVE "${BUILD}/audio" "${BUILD}/audio/*.wav")
foreach(clip IN LISTS clips)
  string(REGEX REPLACE "wav$" ogg packed "${BUILD}/packed-audio/${clip}")
  if(SOX AND "${BUILD}/audio/${clip}" IS_NEWER_THAN "${packed}")
    get_filename_component(folder "${packed}" DIRECTORY)
    file(MAKE_DIRECTORY "${folder}")
    # -R gives the same bytes each time. The rename keeps an interrupted build from leaving half a file.
    execute_process(COMMAND "${SOX}" -R "${BUILD}/audio/${clip}" -t ogg -C 5 "${packed}.new" COMMAND_ERROR_IS_FATAL ANY)
    file(RENAME "${packed}.new" "${packed}")
  endif()
endforeach()
