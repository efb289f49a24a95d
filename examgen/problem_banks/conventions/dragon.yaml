# Aho, Lam, Sethi and Ullman, "Compilers: Principles, Techniques, and Tools".
format: 1
name: dragon
main-depth: 1
terms:
  en:
    static-link: access link
    dynamic-link: control link
    static-chain: chain of access links
    dynamic-chain: chain of control links
  zh:
    static-link: 访问链
    dynamic-link: 控制链
    static-chain: 访问链
    dynamic-chain: 控制链
