# Every key, with its default. Copy this file, and keep the keys that your course changes.
format: 1
name: standard
header: [return-address, dynamic-link, static-link]  # also parameter-count, return-value, machine-status
main-depth: 0           # or 1
ip: next                # while an instruction runs, ip points at the next one; or running
plus-one: in-d          # d = na - nb + 1 and f(d); or in-f, for d = na - nb and f(d + 1)
parameters: in-frame    # or below-header, pushed by the caller in reverse
temporaries: 0          # cells at the end of each frame
descriptor: [address, rank, element-size, bounds]
display: global         # or copied into each frame
terms: {}               # such as {en: {static-link: access link}, zh: {static-link: 访问链}}
