foreach(folder support run judge debug puzzle external api export report cli end_to_end
    bench/speed bench/strength bench/diagnosis)
  add_subdirectory(${folder})
endforeach()
