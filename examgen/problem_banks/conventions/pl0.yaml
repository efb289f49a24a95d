# Wirth's PL/0 machine.
format: 1
name: pl0
header: [static-link, dynamic-link, return-address]
