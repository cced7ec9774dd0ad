# The game as a module for src/platform/port/page/ to start, and brasswood-sim as a program for node.
set(library ${PROJECT_SOURCE_DIR}/src/platform/port/browser.js)
set(data ${PROJECT_BINARY_DIR}/embedded) # scripts/package fills it

target_link_options(brasswood PRIVATE -Wno-version-check
  -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0 -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=96MB -lidbfs.js
  "SHELL:--js-library \"${library}\"" "SHELL:--embed-file \"${data}@/\""
  -sEXPORTED_FUNCTIONS=_main,_malloc,_port_drop
  # The page uses the first four. SDL's scraps of JavaScript use the rest, and do not declare them.
  -sEXPORTED_RUNTIME_METHODS=FS,IDBFS,callMain,ccall,autoResumeAudioContext,createContext,dynCall,stringToUTF8)
set_target_properties(brasswood PROPERTIES LINK_DEPENDS "${library};${data}.stamp")

target_link_options(brasswood-sim PRIVATE -Wno-version-check
  -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH)
