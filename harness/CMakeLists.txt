find_package(yaml-cpp REQUIRED)
# Releases before 0.8 give the target no namespace.
if(TARGET yaml-cpp::yaml-cpp)
  set(yaml_library yaml-cpp::yaml-cpp)
else()
  set(yaml_library yaml-cpp)
endif()

# Ninja starts what it can in this order, so the build ends with short steps that keep all cores busy.
foreach(folder support source run source/front_ends problems/puzzle report export serve cli judge
    debugger classroom problems/programs problems/shapes submissions api
    end_to_end bench/speed bench/strength bench/diagnosis bench/fixing)
  add_subdirectory(${folder})
endforeach()
