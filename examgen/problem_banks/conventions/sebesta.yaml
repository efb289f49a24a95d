# Sebesta, "Concepts of Programming Languages".
format: 1
name: sebesta
header: [return-address, static-link, dynamic-link]
terms:
  en:
    hops: chain_offset
    offset: local_offset
