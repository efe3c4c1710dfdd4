"""What a move costs, beside a bare socket and a game framework. See bench/README.md."""
