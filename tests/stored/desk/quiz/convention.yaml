format: 1
main-depth: 1
