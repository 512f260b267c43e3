"""Replies, sheets, trees and chronicles."""
