back:
  words: Garde ton sang-froid
