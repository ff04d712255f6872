"""Looks back at a move: was another one clearly better, and why?"""
