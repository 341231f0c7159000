"""Adds two numbers, to show that Python works."""

print(sum(map(int, input().split())))
