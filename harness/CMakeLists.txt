find_package(yaml-cpp REQUIRED)
# Releases before 0.8 give the target no namespace.
if(TARGET yaml-cpp::yaml-cpp)
  set(yaml_library yaml-cpp::yaml-cpp)
else()
  set(yaml_library yaml-cpp)
endif()

foreach(folder support source run source/front_ends judge debugger problems/puzzle
    problems/shapes problems/programs submissions classroom api export report serve cli
    end_to_end bench/speed bench/strength bench/diagnosis bench/fixing)
  add_subdirectory(${folder})
endforeach()
