"""Solo: the dealer sits out, and whoever requests the highest suit plays against the other two.

The rules are those of Amaro's account from Macao, which refers to Manilha for the play and count.
"""
