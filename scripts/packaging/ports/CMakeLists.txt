# What each port adds to the two programs. scripts/package puts them together with the data of a native build.
# HarfBuzz would have them linked as C++.
set_target_properties(brasswood brasswood-sim PROPERTIES LINKER_LANGUAGE C)
if(WIN32)
  include(windows.cmake)
elseif(EMSCRIPTEN)
  include(web.cmake)
endif()
