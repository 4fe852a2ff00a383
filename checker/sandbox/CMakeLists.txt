gallows_library(sandbox descriptor.cpp interrupt.cpp)
