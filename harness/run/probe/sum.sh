#!/bin/sh
# Adds two numbers, to show that executables work.
read -r first second
echo $((first + second))
