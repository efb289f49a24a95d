"""x86-64 System V: arguments, frames, saved registers, spills, prologues and epilogues."""
