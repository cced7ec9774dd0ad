cmake_minimum_required(VERSION 3.22)
project(Brasswood VERSION 0.1.0 LANGUAGES C DESCRIPTION "A turn-based horde roguelike")

option(BRASSWOOD_GAME "Build the SDL game as well as brasswood-sim" ON)
option(BRASSWOOD_TESTS "Build the tests" ON)
option(BRASSWOOD_STRICT "Treat warnings as errors" OFF)
option(BRASSWOOD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(BRASSWOOD_FUZZ "Build the libFuzzer targets, with the sanitizers; needs clang" OFF)
set(BRASSWOOD_SOURCES "" CACHE PATH "For a port: the libraries' sources, to build in. See scripts/ports.sh")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(BRASSWOOD_FUZZ)
  set(BRASSWOOD_SANITIZE ON)
  add_compile_options(-g1 -fsanitize=fuzzer-no-link)
endif()
if(BRASSWOOD_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
  add_compile_definitions(BRASSWOOD_SANITIZE)
endif()

# Linux's 8 MB of stack, which the limits on nesting count on.
if(MINGW)
  add_link_options(-Wl,--stack,8388608)
elseif(EMSCRIPTEN)
  add_link_options(-sSTACK_SIZE=8MB)
endif()

add_subdirectory(third_party)

add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla)
if(EMSCRIPTEN)
  # Unnamed enums are our whole-number constants, which in C are plain ints. Its clang holds them to the rules of C++.
  add_compile_options(-Wno-enum-float-conversion -Wno-version-check)
endif()
if(BRASSWOOD_STRICT)
  add_compile_options(-Werror)
endif()

# The programs look for their data beside themselves. Links, so that saving a file reaches a running game.
foreach(folder assets shaders)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${folder} SYMBOLIC)
endforeach()

add_subdirectory(src)

if(BRASSWOOD_SOURCES)
  add_subdirectory(scripts/packaging/ports)
elseif(BRASSWOOD_GAME)
  add_subdirectory(scripts/packaging)
  add_subdirectory(scripts/pictures)
endif()

if(BRASSWOOD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
