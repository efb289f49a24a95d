format: 1
name: ours
header: [dynamic-link, return-address, static-link, parameter-count]
main-depth: 1
terms:
  en: {frame: activation record}
