# Written by the release ec2a02e, through the scenario `deltas`. Do not edit.
before:
  6567dee533:
    INDEX.md: |
      # Memory
  6251ac78ee:
    INDEX.md: |
      # Memory

      - [Shards](long.md)
    long.md: "\uFEFF# Shards\r\n\r\nChanged in round 0.\r\n第 1 步：drain shard 1 and wait for its queue.\r\n第 2 步：drain shard 2 and wait for its queue.\r\n第 3 步：drain shard 3 and wait for its queue.\r\n第\
      \ 4 步：drain shard 4 and wait for its queue.\r\n第 5 步：drain shard 5 and wait for its queue.\r\n第 6 步：drain shard 6 and wait for its queue.\r\n第 7 步：drain shard 7 and wait for its queue.\r\n第 8 步：drain\
      \ shard 8 and wait for its queue.\r\n第 9 步：drain shard 9 and wait for its queue.\r\n第 10 步：drain shard 10 and wait for its queue.\r\n第 11 步：drain shard 11 and wait for its queue.\r\n第 12 步：drain shard\
      \ 12 and wait for its queue.\r\n第 13 步：drain shard 13 and wait for its queue.\r\n第 14 步：drain shard 14 and wait for its queue.\r\n第 15 步：drain shard 15 and wait for its queue.\r\n第 16 步：drain shard\
      \ 16 and wait for its queue.\r\n第 17 步：drain shard 17 and wait for its queue.\r\n第 18 步：drain shard 18 and wait for its queue.\r\n第 19 步：drain shard 19 and wait for its queue.\r\n第 20 步：drain shard\
      \ 20 and wait for its queue.\r\n第 21 步：drain shard 21 and wait for its queue.\r\n第 22 步：drain shard 22 and wait for its queue.\r\n第 23 步：drain shard 23 and wait for its queue.\r\n第 24 步：drain shard\
      \ 24 and wait for its queue.\r\n第 25 步：drain shard 25 and wait for its queue.\r\n第 26 步：drain shard 26 and wait for its queue.\r\n第 27 步：drain shard 27 and wait for its queue.\r\n第 28 步：drain shard\
      \ 28 and wait for its queue.\r\n第 29 步：drain shard 29 and wait for its queue.\r\n第 30 步：drain shard 30 and wait for its queue.\r\n第 31 步：drain shard 31 and wait for its queue.\r\n第 32 步：drain shard\
      \ 32 and wait for its queue.\r\n第 33 步：drain shard 33 and wait for its queue.\r\n第 34 步：drain shard 34 and wait for its queue.\r\n第 35 步：drain shard 35 and wait for its queue.\r\n第 36 步：drain shard\
      \ 36 and wait for its queue.\r\n第 37 步：drain shard 37 and wait for its queue.\r\n第 38 步：drain shard 38 and wait for its queue.\r\n第 39 步：drain shard 39 and wait for its queue.\r\n第 40 步：drain shard\
      \ 40 and wait for its queue.\r\n第 41 步：drain shard 41 and wait for its queue.\r\n第 42 步：drain shard 42 and wait for its queue.\r\n第 43 步：drain shard 43 and wait for its queue.\r\n第 44 步：drain shard\
      \ 44 and wait for its queue.\r\n第 45 步：drain shard 45 and wait for its queue.\r\n第 46 步：drain shard 46 and wait for its queue.\r\n第 47 步：drain shard 47 and wait for its queue.\r\n第 48 步：drain shard\
      \ 48 and wait for its queue.\r\n第 49 步：drain shard 49 and wait for its queue.\r\n第 50 步：drain shard 50 and wait for its queue.\r\n第 51 步：drain shard 51 and wait for its queue.\r\n第 52 步：drain shard\
      \ 52 and wait for its queue.\r\n第 53 步：drain shard 53 and wait for its queue.\r\n第 54 步：drain shard 54 and wait for its queue.\r\n第 55 步：drain shard 55 and wait for its queue.\r\n第 56 步：drain shard\
      \ 56 and wait for its queue.\r\n第 57 步：drain shard 57 and wait for its queue.\r\n第 58 步：drain shard 58 and wait for its queue.\r\n第 59 步：drain shard 59 and wait for its queue.\r\n第 60 步：drain shard\
      \ 60 and wait for its queue.\r\n第 61 步：drain shard 61 and wait for its queue.\r\n第 62 步：drain shard 62 and wait for its queue.\r\n第 63 步：drain shard 63 and wait for its queue.\r\n第 64 步：drain shard\
      \ 64 and wait for its queue.\r\n第 65 步：drain shard 65 and wait for its queue.\r\n第 66 步：drain shard 66 and wait for its queue.\r\n第 67 步：drain shard 67 and wait for its queue.\r\n第 68 步：drain shard\
      \ 68 and wait for its queue.\r\n第 69 步：drain shard 69 and wait for its queue.\r\n第 70 步：drain shard 70 and wait for its queue.\r\n第 71 步：drain shard 71 and wait for its queue.\r\n第 72 步：drain shard\
      \ 72 and wait for its queue.\r\n第 73 步：drain shard 73 and wait for its queue.\r\n第 74 步：drain shard 74 and wait for its queue.\r\n第 75 步：drain shard 75 and wait for its queue.\r\n第 76 步：drain shard\
      \ 76 and wait for its queue.\r\n第 77 步：drain shard 77 and wait for its queue.\r\n第 78 步：drain shard 78 and wait for its queue.\r\n第 79 步：drain shard 79 and wait for its queue.\r\n第 80 步：drain shard\
      \ 80 and wait for its queue.\r\n第 81 步：drain shard 81 and wait for its queue.\r\n第 82 步：drain shard 82 and wait for its queue.\r\n第 83 步：drain shard 83 and wait for its queue.\r\n第 84 步：drain shard\
      \ 84 and wait for its queue.\r\n第 85 步：drain shard 85 and wait for its queue.\r\n第 86 步：drain shard 86 and wait for its queue.\r\n第 87 步：drain shard 87 and wait for its queue.\r\n第 88 步：drain shard\
      \ 88 and wait for its queue.\r\n第 89 步：drain shard 89 and wait for its queue.\r\n第 90 步：drain shard 90 and wait for its queue.\r\n第 91 步：drain shard 91 and wait for its queue.\r\n第 92 步：drain shard\
      \ 92 and wait for its queue.\r\n第 93 步：drain shard 93 and wait for its queue.\r\n第 94 步：drain shard 94 and wait for its queue.\r\n第 95 步：drain shard 95 and wait for its queue.\r\n第 96 步：drain shard\
      \ 96 and wait for its queue.\r\n第 97 步：drain shard 97 and wait for its queue.\r\n第 98 步：drain shard 98 and wait for its queue.\r\n第 99 步：drain shard 99 and wait for its queue.\r\n"
  83e482c4a5:
    INDEX.md: |
      # Memory

      - [Shards](long.md)
    long.md: "\uFEFF# Shards\r\n\r\nChanged in round 0.\r\n第 1 步：drain shard 1 and wait for its queue.\r\n第 2 步：drain shard 2 and wait for its queue.\r\n第 3 步：drain shard 3 and wait for its queue.\r\n第\
      \ 4 步：drain shard 4 and wait for its queue.\r\n第 5 步：drain shard 5 and wait for its queue.\r\n第 6 步：drain shard 6 and wait for its queue.\r\n第 7 步：drain shard 7 and wait for its queue.\r\n第 8 步：drain\
      \ shard 8 and wait for its queue.\r\n第 9 步：drain shard 9 and wait for its queue.\r\n第 10 步：drain shard 10 and wait for its queue.\r\n第 11 步：drain shard 11 and wait for its queue.\r\n第 12 步：drain shard\
      \ 12 and wait for its queue.\r\n第 13 步：drain shard 13 and wait for its queue.\r\n第 14 步：drain shard 14 and wait for its queue.\r\n第 15 步：drain shard 15 and wait for its queue.\r\n第 16 步：drain shard\
      \ 16 and wait for its queue.\r\nChanged in round 1.\r\n第 18 步：drain shard 18 and wait for its queue.\r\n第 19 步：drain shard 19 and wait for its queue.\r\n第 20 步：drain shard 20 and wait for its queue.\r\
      \n第 21 步：drain shard 21 and wait for its queue.\r\n第 22 步：drain shard 22 and wait for its queue.\r\n第 23 步：drain shard 23 and wait for its queue.\r\n第 24 步：drain shard 24 and wait for its queue.\r\
      \n第 25 步：drain shard 25 and wait for its queue.\r\n第 26 步：drain shard 26 and wait for its queue.\r\n第 27 步：drain shard 27 and wait for its queue.\r\n第 28 步：drain shard 28 and wait for its queue.\r\
      \n第 29 步：drain shard 29 and wait for its queue.\r\n第 30 步：drain shard 30 and wait for its queue.\r\n第 31 步：drain shard 31 and wait for its queue.\r\n第 32 步：drain shard 32 and wait for its queue.\r\
      \n第 33 步：drain shard 33 and wait for its queue.\r\n第 34 步：drain shard 34 and wait for its queue.\r\n第 35 步：drain shard 35 and wait for its queue.\r\n第 36 步：drain shard 36 and wait for its queue.\r\
      \n第 37 步：drain shard 37 and wait for its queue.\r\n第 38 步：drain shard 38 and wait for its queue.\r\n第 39 步：drain shard 39 and wait for its queue.\r\n第 40 步：drain shard 40 and wait for its queue.\r\
      \n第 41 步：drain shard 41 and wait for its queue.\r\n第 42 步：drain shard 42 and wait for its queue.\r\n第 43 步：drain shard 43 and wait for its queue.\r\n第 44 步：drain shard 44 and wait for its queue.\r\
      \n第 45 步：drain shard 45 and wait for its queue.\r\n第 46 步：drain shard 46 and wait for its queue.\r\n第 47 步：drain shard 47 and wait for its queue.\r\n第 48 步：drain shard 48 and wait for its queue.\r\
      \n第 49 步：drain shard 49 and wait for its queue.\r\n第 50 步：drain shard 50 and wait for its queue.\r\n第 51 步：drain shard 51 and wait for its queue.\r\n第 52 步：drain shard 52 and wait for its queue.\r\
      \n第 53 步：drain shard 53 and wait for its queue.\r\n第 54 步：drain shard 54 and wait for its queue.\r\n第 55 步：drain shard 55 and wait for its queue.\r\n第 56 步：drain shard 56 and wait for its queue.\r\
      \n第 57 步：drain shard 57 and wait for its queue.\r\n第 58 步：drain shard 58 and wait for its queue.\r\n第 59 步：drain shard 59 and wait for its queue.\r\n第 60 步：drain shard 60 and wait for its queue.\r\
      \n第 61 步：drain shard 61 and wait for its queue.\r\n第 62 步：drain shard 62 and wait for its queue.\r\n第 63 步：drain shard 63 and wait for its queue.\r\n第 64 步：drain shard 64 and wait for its queue.\r\
      \n第 65 步：drain shard 65 and wait for its queue.\r\n第 66 步：drain shard 66 and wait for its queue.\r\n第 67 步：drain shard 67 and wait for its queue.\r\n第 68 步：drain shard 68 and wait for its queue.\r\
      \n第 69 步：drain shard 69 and wait for its queue.\r\n第 70 步：drain shard 70 and wait for its queue.\r\n第 71 步：drain shard 71 and wait for its queue.\r\n第 72 步：drain shard 72 and wait for its queue.\r\
      \n第 73 步：drain shard 73 and wait for its queue.\r\n第 74 步：drain shard 74 and wait for its queue.\r\n第 75 步：drain shard 75 and wait for its queue.\r\n第 76 步：drain shard 76 and wait for its queue.\r\
      \n第 77 步：drain shard 77 and wait for its queue.\r\n第 78 步：drain shard 78 and wait for its queue.\r\n第 79 步：drain shard 79 and wait for its queue.\r\n第 80 步：drain shard 80 and wait for its queue.\r\
      \n第 81 步：drain shard 81 and wait for its queue.\r\n第 82 步：drain shard 82 and wait for its queue.\r\n第 83 步：drain shard 83 and wait for its queue.\r\n第 84 步：drain shard 84 and wait for its queue.\r\
      \n第 85 步：drain shard 85 and wait for its queue.\r\n第 86 步：drain shard 86 and wait for its queue.\r\n第 87 步：drain shard 87 and wait for its queue.\r\n第 88 步：drain shard 88 and wait for its queue.\r\
      \n第 89 步：drain shard 89 and wait for its queue.\r\n第 90 步：drain shard 90 and wait for its queue.\r\n第 91 步：drain shard 91 and wait for its queue.\r\n第 92 步：drain shard 92 and wait for its queue.\r\
      \n第 93 步：drain shard 93 and wait for its queue.\r\n第 94 步：drain shard 94 and wait for its queue.\r\n第 95 步：drain shard 95 and wait for its queue.\r\n第 96 步：drain shard 96 and wait for its queue.\r\
      \n第 97 步：drain shard 97 and wait for its queue.\r\n第 98 步：drain shard 98 and wait for its queue.\r\n第 99 步：drain shard 99 and wait for its queue.\r\n"
  180a16ef66:
    INDEX.md: |
      # Memory

      - [Shards](long.md)
    long.md: "\uFEFF# Shards\r\n\r\nChanged in round 0.\r\n第 1 步：drain shard 1 and wait for its queue.\r\n第 2 步：drain shard 2 and wait for its queue.\r\n第 3 步：drain shard 3 and wait for its queue.\r\n第\
      \ 4 步：drain shard 4 and wait for its queue.\r\n第 5 步：drain shard 5 and wait for its queue.\r\n第 6 步：drain shard 6 and wait for its queue.\r\n第 7 步：drain shard 7 and wait for its queue.\r\n第 8 步：drain\
      \ shard 8 and wait for its queue.\r\n第 9 步：drain shard 9 and wait for its queue.\r\n第 10 步：drain shard 10 and wait for its queue.\r\n第 11 步：drain shard 11 and wait for its queue.\r\n第 12 步：drain shard\
      \ 12 and wait for its queue.\r\n第 13 步：drain shard 13 and wait for its queue.\r\n第 14 步：drain shard 14 and wait for its queue.\r\n第 15 步：drain shard 15 and wait for its queue.\r\n第 16 步：drain shard\
      \ 16 and wait for its queue.\r\nChanged in round 1.\r\n第 18 步：drain shard 18 and wait for its queue.\r\n第 19 步：drain shard 19 and wait for its queue.\r\n第 20 步：drain shard 20 and wait for its queue.\r\
      \n第 21 步：drain shard 21 and wait for its queue.\r\n第 22 步：drain shard 22 and wait for its queue.\r\n第 23 步：drain shard 23 and wait for its queue.\r\n第 24 步：drain shard 24 and wait for its queue.\r\
      \n第 25 步：drain shard 25 and wait for its queue.\r\n第 26 步：drain shard 26 and wait for its queue.\r\n第 27 步：drain shard 27 and wait for its queue.\r\n第 28 步：drain shard 28 and wait for its queue.\r\
      \n第 29 步：drain shard 29 and wait for its queue.\r\n第 30 步：drain shard 30 and wait for its queue.\r\n第 31 步：drain shard 31 and wait for its queue.\r\n第 32 步：drain shard 32 and wait for its queue.\r\
      \n第 33 步：drain shard 33 and wait for its queue.\r\nChanged in round 2.\r\n第 35 步：drain shard 35 and wait for its queue.\r\n第 36 步：drain shard 36 and wait for its queue.\r\n第 37 步：drain shard 37 and\
      \ wait for its queue.\r\n第 38 步：drain shard 38 and wait for its queue.\r\n第 39 步：drain shard 39 and wait for its queue.\r\n第 40 步：drain shard 40 and wait for its queue.\r\n第 41 步：drain shard 41 and\
      \ wait for its queue.\r\n第 42 步：drain shard 42 and wait for its queue.\r\n第 43 步：drain shard 43 and wait for its queue.\r\n第 44 步：drain shard 44 and wait for its queue.\r\n第 45 步：drain shard 45 and\
      \ wait for its queue.\r\n第 46 步：drain shard 46 and wait for its queue.\r\n第 47 步：drain shard 47 and wait for its queue.\r\n第 48 步：drain shard 48 and wait for its queue.\r\n第 49 步：drain shard 49 and\
      \ wait for its queue.\r\n第 50 步：drain shard 50 and wait for its queue.\r\n第 51 步：drain shard 51 and wait for its queue.\r\n第 52 步：drain shard 52 and wait for its queue.\r\n第 53 步：drain shard 53 and\
      \ wait for its queue.\r\n第 54 步：drain shard 54 and wait for its queue.\r\n第 55 步：drain shard 55 and wait for its queue.\r\n第 56 步：drain shard 56 and wait for its queue.\r\n第 57 步：drain shard 57 and\
      \ wait for its queue.\r\n第 58 步：drain shard 58 and wait for its queue.\r\n第 59 步：drain shard 59 and wait for its queue.\r\n第 60 步：drain shard 60 and wait for its queue.\r\n第 61 步：drain shard 61 and\
      \ wait for its queue.\r\n第 62 步：drain shard 62 and wait for its queue.\r\n第 63 步：drain shard 63 and wait for its queue.\r\n第 64 步：drain shard 64 and wait for its queue.\r\n第 65 步：drain shard 65 and\
      \ wait for its queue.\r\n第 66 步：drain shard 66 and wait for its queue.\r\n第 67 步：drain shard 67 and wait for its queue.\r\n第 68 步：drain shard 68 and wait for its queue.\r\n第 69 步：drain shard 69 and\
      \ wait for its queue.\r\n第 70 步：drain shard 70 and wait for its queue.\r\n第 71 步：drain shard 71 and wait for its queue.\r\n第 72 步：drain shard 72 and wait for its queue.\r\n第 73 步：drain shard 73 and\
      \ wait for its queue.\r\n第 74 步：drain shard 74 and wait for its queue.\r\n第 75 步：drain shard 75 and wait for its queue.\r\n第 76 步：drain shard 76 and wait for its queue.\r\n第 77 步：drain shard 77 and\
      \ wait for its queue.\r\n第 78 步：drain shard 78 and wait for its queue.\r\n第 79 步：drain shard 79 and wait for its queue.\r\n第 80 步：drain shard 80 and wait for its queue.\r\n第 81 步：drain shard 81 and\
      \ wait for its queue.\r\n第 82 步：drain shard 82 and wait for its queue.\r\n第 83 步：drain shard 83 and wait for its queue.\r\n第 84 步：drain shard 84 and wait for its queue.\r\n第 85 步：drain shard 85 and\
      \ wait for its queue.\r\n第 86 步：drain shard 86 and wait for its queue.\r\n第 87 步：drain shard 87 and wait for its queue.\r\n第 88 步：drain shard 88 and wait for its queue.\r\n第 89 步：drain shard 89 and\
      \ wait for its queue.\r\n第 90 步：drain shard 90 and wait for its queue.\r\n第 91 步：drain shard 91 and wait for its queue.\r\n第 92 步：drain shard 92 and wait for its queue.\r\n第 93 步：drain shard 93 and\
      \ wait for its queue.\r\n第 94 步：drain shard 94 and wait for its queue.\r\n第 95 步：drain shard 95 and wait for its queue.\r\n第 96 步：drain shard 96 and wait for its queue.\r\n第 97 步：drain shard 97 and\
      \ wait for its queue.\r\n第 98 步：drain shard 98 and wait for its queue.\r\n第 99 步：drain shard 99 and wait for its queue.\r\n"
  e85dec9b4e:
    INDEX.md: |
      # Memory

      - [Shards](long.md)
    long.md: "\uFEFF# Shards\r\n\r\nChanged in round 0.\r\n第 1 步：drain shard 1 and wait for its queue.\r\n第 2 步：drain shard 2 and wait for its queue.\r\n第 3 步：drain shard 3 and wait for its queue.\r\n第\
      \ 4 步：drain shard 4 and wait for its queue.\r\n第 5 步：drain shard 5 and wait for its queue.\r\n第 6 步：drain shard 6 and wait for its queue.\r\n第 7 步：drain shard 7 and wait for its queue.\r\n第 8 步：drain\
      \ shard 8 and wait for its queue.\r\n第 9 步：drain shard 9 and wait for its queue.\r\n第 10 步：drain shard 10 and wait for its queue.\r\n第 11 步：drain shard 11 and wait for its queue.\r\n第 12 步：drain shard\
      \ 12 and wait for its queue.\r\n第 13 步：drain shard 13 and wait for its queue.\r\n第 14 步：drain shard 14 and wait for its queue.\r\n第 15 步：drain shard 15 and wait for its queue.\r\n第 16 步：drain shard\
      \ 16 and wait for its queue.\r\nChanged in round 1.\r\n第 18 步：drain shard 18 and wait for its queue.\r\n第 19 步：drain shard 19 and wait for its queue.\r\n第 20 步：drain shard 20 and wait for its queue.\r\
      \n第 21 步：drain shard 21 and wait for its queue.\r\n第 22 步：drain shard 22 and wait for its queue.\r\n第 23 步：drain shard 23 and wait for its queue.\r\n第 24 步：drain shard 24 and wait for its queue.\r\
      \n第 25 步：drain shard 25 and wait for its queue.\r\n第 26 步：drain shard 26 and wait for its queue.\r\n第 27 步：drain shard 27 and wait for its queue.\r\n第 28 步：drain shard 28 and wait for its queue.\r\
      \n第 29 步：drain shard 29 and wait for its queue.\r\n第 30 步：drain shard 30 and wait for its queue.\r\n第 31 步：drain shard 31 and wait for its queue.\r\n第 32 步：drain shard 32 and wait for its queue.\r\
      \n第 33 步：drain shard 33 and wait for its queue.\r\nChanged in round 2.\r\n第 35 步：drain shard 35 and wait for its queue.\r\n第 36 步：drain shard 36 and wait for its queue.\r\n第 37 步：drain shard 37 and\
      \ wait for its queue.\r\n第 38 步：drain shard 38 and wait for its queue.\r\n第 39 步：drain shard 39 and wait for its queue.\r\n第 40 步：drain shard 40 and wait for its queue.\r\n第 41 步：drain shard 41 and\
      \ wait for its queue.\r\n第 42 步：drain shard 42 and wait for its queue.\r\n第 43 步：drain shard 43 and wait for its queue.\r\n第 44 步：drain shard 44 and wait for its queue.\r\n第 45 步：drain shard 45 and\
      \ wait for its queue.\r\n第 46 步：drain shard 46 and wait for its queue.\r\n第 47 步：drain shard 47 and wait for its queue.\r\n第 48 步：drain shard 48 and wait for its queue.\r\n第 49 步：drain shard 49 and\
      \ wait for its queue.\r\n第 50 步：drain shard 50 and wait for its queue.\r\nChanged in round 3.\r\n第 52 步：drain shard 52 and wait for its queue.\r\n第 53 步：drain shard 53 and wait for its queue.\r\n\
      第 54 步：drain shard 54 and wait for its queue.\r\n第 55 步：drain shard 55 and wait for its queue.\r\n第 56 步：drain shard 56 and wait for its queue.\r\n第 57 步：drain shard 57 and wait for its queue.\r\n\
      第 58 步：drain shard 58 and wait for its queue.\r\n第 59 步：drain shard 59 and wait for its queue.\r\n第 60 步：drain shard 60 and wait for its queue.\r\n第 61 步：drain shard 61 and wait for its queue.\r\n\
      第 62 步：drain shard 62 and wait for its queue.\r\n第 63 步：drain shard 63 and wait for its queue.\r\n第 64 步：drain shard 64 and wait for its queue.\r\n第 65 步：drain shard 65 and wait for its queue.\r\n\
      第 66 步：drain shard 66 and wait for its queue.\r\n第 67 步：drain shard 67 and wait for its queue.\r\n第 68 步：drain shard 68 and wait for its queue.\r\n第 69 步：drain shard 69 and wait for its queue.\r\n\
      第 70 步：drain shard 70 and wait for its queue.\r\n第 71 步：drain shard 71 and wait for its queue.\r\n第 72 步：drain shard 72 and wait for its queue.\r\n第 73 步：drain shard 73 and wait for its queue.\r\n\
      第 74 步：drain shard 74 and wait for its queue.\r\n第 75 步：drain shard 75 and wait for its queue.\r\n第 76 步：drain shard 76 and wait for its queue.\r\n第 77 步：drain shard 77 and wait for its queue.\r\n\
      第 78 步：drain shard 78 and wait for its queue.\r\n第 79 步：drain shard 79 and wait for its queue.\r\n第 80 步：drain shard 80 and wait for its queue.\r\n第 81 步：drain shard 81 and wait for its queue.\r\n\
      第 82 步：drain shard 82 and wait for its queue.\r\n第 83 步：drain shard 83 and wait for its queue.\r\n第 84 步：drain shard 84 and wait for its queue.\r\n第 85 步：drain shard 85 and wait for its queue.\r\n\
      第 86 步：drain shard 86 and wait for its queue.\r\n第 87 步：drain shard 87 and wait for its queue.\r\n第 88 步：drain shard 88 and wait for its queue.\r\n第 89 步：drain shard 89 and wait for its queue.\r\n\
      第 90 步：drain shard 90 and wait for its queue.\r\n第 91 步：drain shard 91 and wait for its queue.\r\n第 92 步：drain shard 92 and wait for its queue.\r\n第 93 步：drain shard 93 and wait for its queue.\r\n\
      第 94 步：drain shard 94 and wait for its queue.\r\n第 95 步：drain shard 95 and wait for its queue.\r\n第 96 步：drain shard 96 and wait for its queue.\r\n第 97 步：drain shard 97 and wait for its queue.\r\n\
      第 98 步：drain shard 98 and wait for its queue.\r\n第 99 步：drain shard 99 and wait for its queue.\r\n"
  646c3c9b21:
    INDEX.md: |
      # Memory

      - [Shards](long.md)
    long.md: "\uFEFF# Shards\r\n\r\nChanged in round 0.\r\n第 1 步：drain shard 1 and wait for its queue.\r\n第 2 步：drain shard 2 and wait for its queue.\r\n第 3 步：drain shard 3 and wait for its queue.\r\n第\
      \ 4 步：drain shard 4 and wait for its queue.\r\n第 5 步：drain shard 5 and wait for its queue.\r\n第 6 步：drain shard 6 and wait for its queue.\r\n第 7 步：drain shard 7 and wait for its queue.\r\n第 8 步：drain\
      \ shard 8 and wait for its queue.\r\n第 9 步：drain shard 9 and wait for its queue.\r\n第 10 步：drain shard 10 and wait for its queue.\r\n第 11 步：drain shard 11 and wait for its queue.\r\n第 12 步：drain shard\
      \ 12 and wait for its queue.\r\n第 13 步：drain shard 13 and wait for its queue.\r\n第 14 步：drain shard 14 and wait for its queue.\r\n第 15 步：drain shard 15 and wait for its queue.\r\n第 16 步：drain shard\
      \ 16 and wait for its queue.\r\nChanged in round 1.\r\n第 18 步：drain shard 18 and wait for its queue.\r\n第 19 步：drain shard 19 and wait for its queue.\r\n第 20 步：drain shard 20 and wait for its queue.\r\
      \n第 21 步：drain shard 21 and wait for its queue.\r\n第 22 步：drain shard 22 and wait for its queue.\r\n第 23 步：drain shard 23 and wait for its queue.\r\n第 24 步：drain shard 24 and wait for its queue.\r\
      \n第 25 步：drain shard 25 and wait for its queue.\r\n第 26 步：drain shard 26 and wait for its queue.\r\n第 27 步：drain shard 27 and wait for its queue.\r\n第 28 步：drain shard 28 and wait for its queue.\r\
      \n第 29 步：drain shard 29 and wait for its queue.\r\n第 30 步：drain shard 30 and wait for its queue.\r\n第 31 步：drain shard 31 and wait for its queue.\r\n第 32 步：drain shard 32 and wait for its queue.\r\
      \n第 33 步：drain shard 33 and wait for its queue.\r\nChanged in round 2.\r\n第 35 步：drain shard 35 and wait for its queue.\r\n第 36 步：drain shard 36 and wait for its queue.\r\n第 37 步：drain shard 37 and\
      \ wait for its queue.\r\n第 38 步：drain shard 38 and wait for its queue.\r\n第 39 步：drain shard 39 and wait for its queue.\r\n第 40 步：drain shard 40 and wait for its queue.\r\n第 41 步：drain shard 41 and\
      \ wait for its queue.\r\n第 42 步：drain shard 42 and wait for its queue.\r\n第 43 步：drain shard 43 and wait for its queue.\r\n第 44 步：drain shard 44 and wait for its queue.\r\n第 45 步：drain shard 45 and\
      \ wait for its queue.\r\n第 46 步：drain shard 46 and wait for its queue.\r\n第 47 步：drain shard 47 and wait for its queue.\r\n第 48 步：drain shard 48 and wait for its queue.\r\n第 49 步：drain shard 49 and\
      \ wait for its queue.\r\n第 50 步：drain shard 50 and wait for its queue.\r\nChanged in round 3.\r\n第 52 步：drain shard 52 and wait for its queue.\r\n第 53 步：drain shard 53 and wait for its queue.\r\n\
      第 54 步：drain shard 54 and wait for its queue.\r\n第 55 步：drain shard 55 and wait for its queue.\r\n第 56 步：drain shard 56 and wait for its queue.\r\n第 57 步：drain shard 57 and wait for its queue.\r\n\
      第 58 步：drain shard 58 and wait for its queue.\r\n第 59 步：drain shard 59 and wait for its queue.\r\n第 60 步：drain shard 60 and wait for its queue.\r\n第 61 步：drain shard 61 and wait for its queue.\r\n\
      第 62 步：drain shard 62 and wait for its queue.\r\n第 63 步：drain shard 63 and wait for its queue.\r\n第 64 步：drain shard 64 and wait for its queue.\r\n第 65 步：drain shard 65 and wait for its queue.\r\n\
      第 66 步：drain shard 66 and wait for its queue.\r\n第 67 步：drain shard 67 and wait for its queue.\r\nChanged in round 4.\r\n第 69 步：drain shard 69 and wait for its queue.\r\n第 70 步：drain shard 70 and\
      \ wait for its queue.\r\n第 71 步：drain shard 71 and wait for its queue.\r\n第 72 步：drain shard 72 and wait for its queue.\r\n第 73 步：drain shard 73 and wait for its queue.\r\n第 74 步：drain shard 74 and\
      \ wait for its queue.\r\n第 75 步：drain shard 75 and wait for its queue.\r\n第 76 步：drain shard 76 and wait for its queue.\r\n第 77 步：drain shard 77 and wait for its queue.\r\n第 78 步：drain shard 78 and\
      \ wait for its queue.\r\n第 79 步：drain shard 79 and wait for its queue.\r\n第 80 步：drain shard 80 and wait for its queue.\r\n第 81 步：drain shard 81 and wait for its queue.\r\n第 82 步：drain shard 82 and\
      \ wait for its queue.\r\n第 83 步：drain shard 83 and wait for its queue.\r\n第 84 步：drain shard 84 and wait for its queue.\r\n第 85 步：drain shard 85 and wait for its queue.\r\n第 86 步：drain shard 86 and\
      \ wait for its queue.\r\n第 87 步：drain shard 87 and wait for its queue.\r\n第 88 步：drain shard 88 and wait for its queue.\r\n第 89 步：drain shard 89 and wait for its queue.\r\n第 90 步：drain shard 90 and\
      \ wait for its queue.\r\n第 91 步：drain shard 91 and wait for its queue.\r\n第 92 步：drain shard 92 and wait for its queue.\r\n第 93 步：drain shard 93 and wait for its queue.\r\n第 94 步：drain shard 94 and\
      \ wait for its queue.\r\n第 95 步：drain shard 95 and wait for its queue.\r\n第 96 步：drain shard 96 and wait for its queue.\r\n第 97 步：drain shard 97 and wait for its queue.\r\n第 98 步：drain shard 98 and\
      \ wait for its queue.\r\n第 99 步：drain shard 99 and wait for its queue.\r\n"
operations:
- id: 646c3c9b21
  time: '2026-12-31T03:13:22.804702+00:00'
  summary: write long.md
  undone: false
- id: e85dec9b4e
  time: '2026-12-31T03:13:21.897098+00:00'
  summary: write long.md
  undone: false
- id: 180a16ef66
  time: '2026-12-31T03:13:21.100824+00:00'
  summary: write long.md
  undone: false
- id: 83e482c4a5
  time: '2026-12-31T03:13:20.404384+00:00'
  summary: write long.md
  undone: false
- id: 6251ac78ee
  time: '2026-12-31T03:13:19.960396+00:00'
  summary: write long.md
  undone: false
- id: 6567dee533
  time: '2026-12-31T03:13:19.455726+00:00'
  summary: write long.md
  undone: false
backups:
- id: 646c3c9b21
  path: long.md
  time: '2026-12-31T03:13:22.804702+00:00'
  reason: write
  version: 1de8334b293fadbccd97f74bfea4d47c6f41e534dd47dbbcb7e3cb125182ea6c
- id: e85dec9b4e
  path: long.md
  time: '2026-12-31T03:13:21.897098+00:00'
  reason: write
  version: 1e29adb3b54b30c14f406f8bfd3031dd30e31c3e3655c2a3e631ab7e08178d7e
- id: 180a16ef66
  path: long.md
  time: '2026-12-31T03:13:21.100824+00:00'
  reason: write
  version: d8a94748b73fc1d4ba42e8d4c2f51884f9eb3cfd951af991f4d31c319d9bb8ac
- id: 83e482c4a5
  path: long.md
  time: '2026-12-31T03:13:20.404384+00:00'
  reason: write
  version: 0c5fff171101a2ae244f842b17a9542e6a129eed00343ca06b16e4b3d808e976
- id: 6251ac78ee
  path: long.md
  time: '2026-12-31T03:13:19.960396+00:00'
  reason: write
  version: 269e2387099f062f456072ead81c4e15bff6c7c4a200f2ce36b2a0c48f345ad8
- id: 6567dee533
  path: INDEX.md
  time: '2026-12-31T03:13:19.455726+00:00'
  reason: write
  version: d7870cdadd1ac3b46461cce0776275aeb54f15f19338e597fafd0f277b1f0070
files:
  .config/skillmem/memory/.skillmem/.gitignore: |
    *
  .config/skillmem/memory/.skillmem/deltas.jsonl: |-
    {"format":1,"version":"269e2387099f062f456072ead81c4e15bff6c7c4a200f2ce36b2a0c48f345ad8","base":"0c5fff171101a2ae244f842b17a9542e6a129eed00343ca06b16e4b3d808e976","parts":[[0,866],"\u7b2c 17 \u6b65\uff1adrain shard 17 and wait for its queue.\r\n",[887,5233]]}
    {"format":1,"version":"0c5fff171101a2ae244f842b17a9542e6a129eed00343ca06b16e4b3d808e976","base":"d8a94748b73fc1d4ba42e8d4c2f51884f9eb3cfd951af991f4d31c319d9bb8ac","parts":[[0,1735],"\u7b2c 34 \u6b65\uff1adrain shard 34 and wait for its queue.\r\n",[1756,5201]]}
    {"format":1,"version":"d8a94748b73fc1d4ba42e8d4c2f51884f9eb3cfd951af991f4d31c319d9bb8ac","base":"1e29adb3b54b30c14f406f8bfd3031dd30e31c3e3655c2a3e631ab7e08178d7e","parts":[[0,2604],"\u7b2c 51 \u6b65\uff1adrain shard 51 and wait for its queue.\r\n",[2625,5169]]}
    {"format":1,"version":"1e29adb3b54b30c14f406f8bfd3031dd30e31c3e3655c2a3e631ab7e08178d7e","base":"1de8334b293fadbccd97f74bfea4d47c6f41e534dd47dbbcb7e3cb125182ea6c","parts":[[0,3473],"\u7b2c 68 \u6b65\uff1adrain shard 68 and wait for its queue.\r\n",[3494,5137]]}
    {"format":1,"version":"1de8334b293fadbccd97f74bfea4d47c6f41e534dd47dbbcb7e3cb125182ea6c","base":"1a11125fceed15bd4386480f3807cf5673b75b8bc7845c6b642660adea343f0c","parts":[[0,4342],"\u7b2c 85 \u6b65\uff1adrain shard 85 and wait for its queue.\r\n",[4363,5105]]}
  .config/skillmem/memory/.skillmem/history.jsonl: |-
    {"format":1,"id":"6567dee533","time":"2026-12-31T03:13:19.455726+00:00","reason":"write","summary":"write long.md","steps":[["long.md",null,"269e2387099f062f456072ead81c4e15bff6c7c4a200f2ce36b2a0c48f345ad8",null,null],["INDEX.md","d7870cdadd1ac3b46461cce0776275aeb54f15f19338e597fafd0f277b1f0070","550d05bf5178eee1c71fb3d9f2e92d000290ca846f2a4189e14dc9644fcf47d3",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"6251ac78ee","time":"2026-12-31T03:13:19.960396+00:00","reason":"write","summary":"write long.md","steps":[["long.md","269e2387099f062f456072ead81c4e15bff6c7c4a200f2ce36b2a0c48f345ad8","0c5fff171101a2ae244f842b17a9542e6a129eed00343ca06b16e4b3d808e976",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"83e482c4a5","time":"2026-12-31T03:13:20.404384+00:00","reason":"write","summary":"write long.md","steps":[["long.md","0c5fff171101a2ae244f842b17a9542e6a129eed00343ca06b16e4b3d808e976","d8a94748b73fc1d4ba42e8d4c2f51884f9eb3cfd951af991f4d31c319d9bb8ac",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"180a16ef66","time":"2026-12-31T03:13:21.100824+00:00","reason":"write","summary":"write long.md","steps":[["long.md","d8a94748b73fc1d4ba42e8d4c2f51884f9eb3cfd951af991f4d31c319d9bb8ac","1e29adb3b54b30c14f406f8bfd3031dd30e31c3e3655c2a3e631ab7e08178d7e",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"e85dec9b4e","time":"2026-12-31T03:13:21.897098+00:00","reason":"write","summary":"write long.md","steps":[["long.md","1e29adb3b54b30c14f406f8bfd3031dd30e31c3e3655c2a3e631ab7e08178d7e","1de8334b293fadbccd97f74bfea4d47c6f41e534dd47dbbcb7e3cb125182ea6c",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"646c3c9b21","time":"2026-12-31T03:13:22.804702+00:00","reason":"write","summary":"write long.md","steps":[["long.md","1de8334b293fadbccd97f74bfea4d47c6f41e534dd47dbbcb7e3cb125182ea6c","1a11125fceed15bd4386480f3807cf5673b75b8bc7845c6b642660adea343f0c",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
  .config/skillmem/memory/.skillmem/lock: ''
  .config/skillmem/memory/.skillmem/objects/1a11125fceed15bd4386480f3807cf5673b75b8bc7845c6b642660adea343f0c: "\uFEFF# Shards\r\n\r\nChanged in round 0.\r\n第 1 步：drain shard 1 and wait for its queue.\r\n\
    第 2 步：drain shard 2 and wait for its queue.\r\n第 3 步：drain shard 3 and wait for its queue.\r\n第 4 步：drain shard 4 and wait for its queue.\r\n第 5 步：drain shard 5 and wait for its queue.\r\n第 6 步：drain\
    \ shard 6 and wait for its queue.\r\n第 7 步：drain shard 7 and wait for its queue.\r\n第 8 步：drain shard 8 and wait for its queue.\r\n第 9 步：drain shard 9 and wait for its queue.\r\n第 10 步：drain shard 10\
    \ and wait for its queue.\r\n第 11 步：drain shard 11 and wait for its queue.\r\n第 12 步：drain shard 12 and wait for its queue.\r\n第 13 步：drain shard 13 and wait for its queue.\r\n第 14 步：drain shard 14\
    \ and wait for its queue.\r\n第 15 步：drain shard 15 and wait for its queue.\r\n第 16 步：drain shard 16 and wait for its queue.\r\nChanged in round 1.\r\n第 18 步：drain shard 18 and wait for its queue.\r\n\
    第 19 步：drain shard 19 and wait for its queue.\r\n第 20 步：drain shard 20 and wait for its queue.\r\n第 21 步：drain shard 21 and wait for its queue.\r\n第 22 步：drain shard 22 and wait for its queue.\r\n第\
    \ 23 步：drain shard 23 and wait for its queue.\r\n第 24 步：drain shard 24 and wait for its queue.\r\n第 25 步：drain shard 25 and wait for its queue.\r\n第 26 步：drain shard 26 and wait for its queue.\r\n第\
    \ 27 步：drain shard 27 and wait for its queue.\r\n第 28 步：drain shard 28 and wait for its queue.\r\n第 29 步：drain shard 29 and wait for its queue.\r\n第 30 步：drain shard 30 and wait for its queue.\r\n第\
    \ 31 步：drain shard 31 and wait for its queue.\r\n第 32 步：drain shard 32 and wait for its queue.\r\n第 33 步：drain shard 33 and wait for its queue.\r\nChanged in round 2.\r\n第 35 步：drain shard 35 and wait\
    \ for its queue.\r\n第 36 步：drain shard 36 and wait for its queue.\r\n第 37 步：drain shard 37 and wait for its queue.\r\n第 38 步：drain shard 38 and wait for its queue.\r\n第 39 步：drain shard 39 and wait\
    \ for its queue.\r\n第 40 步：drain shard 40 and wait for its queue.\r\n第 41 步：drain shard 41 and wait for its queue.\r\n第 42 步：drain shard 42 and wait for its queue.\r\n第 43 步：drain shard 43 and wait\
    \ for its queue.\r\n第 44 步：drain shard 44 and wait for its queue.\r\n第 45 步：drain shard 45 and wait for its queue.\r\n第 46 步：drain shard 46 and wait for its queue.\r\n第 47 步：drain shard 47 and wait\
    \ for its queue.\r\n第 48 步：drain shard 48 and wait for its queue.\r\n第 49 步：drain shard 49 and wait for its queue.\r\n第 50 步：drain shard 50 and wait for its queue.\r\nChanged in round 3.\r\n第 52 步：drain\
    \ shard 52 and wait for its queue.\r\n第 53 步：drain shard 53 and wait for its queue.\r\n第 54 步：drain shard 54 and wait for its queue.\r\n第 55 步：drain shard 55 and wait for its queue.\r\n第 56 步：drain\
    \ shard 56 and wait for its queue.\r\n第 57 步：drain shard 57 and wait for its queue.\r\n第 58 步：drain shard 58 and wait for its queue.\r\n第 59 步：drain shard 59 and wait for its queue.\r\n第 60 步：drain\
    \ shard 60 and wait for its queue.\r\n第 61 步：drain shard 61 and wait for its queue.\r\n第 62 步：drain shard 62 and wait for its queue.\r\n第 63 步：drain shard 63 and wait for its queue.\r\n第 64 步：drain\
    \ shard 64 and wait for its queue.\r\n第 65 步：drain shard 65 and wait for its queue.\r\n第 66 步：drain shard 66 and wait for its queue.\r\n第 67 步：drain shard 67 and wait for its queue.\r\nChanged in round\
    \ 4.\r\n第 69 步：drain shard 69 and wait for its queue.\r\n第 70 步：drain shard 70 and wait for its queue.\r\n第 71 步：drain shard 71 and wait for its queue.\r\n第 72 步：drain shard 72 and wait for its queue.\r\
    \n第 73 步：drain shard 73 and wait for its queue.\r\n第 74 步：drain shard 74 and wait for its queue.\r\n第 75 步：drain shard 75 and wait for its queue.\r\n第 76 步：drain shard 76 and wait for its queue.\r\n\
    第 77 步：drain shard 77 and wait for its queue.\r\n第 78 步：drain shard 78 and wait for its queue.\r\n第 79 步：drain shard 79 and wait for its queue.\r\n第 80 步：drain shard 80 and wait for its queue.\r\n第\
    \ 81 步：drain shard 81 and wait for its queue.\r\n第 82 步：drain shard 82 and wait for its queue.\r\n第 83 步：drain shard 83 and wait for its queue.\r\n第 84 步：drain shard 84 and wait for its queue.\r\nChanged\
    \ in round 5.\r\n第 86 步：drain shard 86 and wait for its queue.\r\n第 87 步：drain shard 87 and wait for its queue.\r\n第 88 步：drain shard 88 and wait for its queue.\r\n第 89 步：drain shard 89 and wait for\
    \ its queue.\r\n第 90 步：drain shard 90 and wait for its queue.\r\n第 91 步：drain shard 91 and wait for its queue.\r\n第 92 步：drain shard 92 and wait for its queue.\r\n第 93 步：drain shard 93 and wait for\
    \ its queue.\r\n第 94 步：drain shard 94 and wait for its queue.\r\n第 95 步：drain shard 95 and wait for its queue.\r\n第 96 步：drain shard 96 and wait for its queue.\r\n第 97 步：drain shard 97 and wait for\
    \ its queue.\r\n第 98 步：drain shard 98 and wait for its queue.\r\n第 99 步：drain shard 99 and wait for its queue.\r\n"
  .config/skillmem/memory/.skillmem/objects/550d05bf5178eee1c71fb3d9f2e92d000290ca846f2a4189e14dc9644fcf47d3: |
    # Memory

    - [Shards](long.md)
  .config/skillmem/memory/.skillmem/objects/d7870cdadd1ac3b46461cce0776275aeb54f15f19338e597fafd0f277b1f0070: |
    # Memory
  .config/skillmem/memory/INDEX.md: |
    # Memory

    - [Shards](long.md)
  .config/skillmem/memory/long.md: "\uFEFF# Shards\r\n\r\nChanged in round 0.\r\n第 1 步：drain shard 1 and wait for its queue.\r\n第 2 步：drain shard 2 and wait for its queue.\r\n第 3 步：drain shard 3 and wait\
    \ for its queue.\r\n第 4 步：drain shard 4 and wait for its queue.\r\n第 5 步：drain shard 5 and wait for its queue.\r\n第 6 步：drain shard 6 and wait for its queue.\r\n第 7 步：drain shard 7 and wait for its\
    \ queue.\r\n第 8 步：drain shard 8 and wait for its queue.\r\n第 9 步：drain shard 9 and wait for its queue.\r\n第 10 步：drain shard 10 and wait for its queue.\r\n第 11 步：drain shard 11 and wait for its queue.\r\
    \n第 12 步：drain shard 12 and wait for its queue.\r\n第 13 步：drain shard 13 and wait for its queue.\r\n第 14 步：drain shard 14 and wait for its queue.\r\n第 15 步：drain shard 15 and wait for its queue.\r\n\
    第 16 步：drain shard 16 and wait for its queue.\r\nChanged in round 1.\r\n第 18 步：drain shard 18 and wait for its queue.\r\n第 19 步：drain shard 19 and wait for its queue.\r\n第 20 步：drain shard 20 and wait\
    \ for its queue.\r\n第 21 步：drain shard 21 and wait for its queue.\r\n第 22 步：drain shard 22 and wait for its queue.\r\n第 23 步：drain shard 23 and wait for its queue.\r\n第 24 步：drain shard 24 and wait\
    \ for its queue.\r\n第 25 步：drain shard 25 and wait for its queue.\r\n第 26 步：drain shard 26 and wait for its queue.\r\n第 27 步：drain shard 27 and wait for its queue.\r\n第 28 步：drain shard 28 and wait\
    \ for its queue.\r\n第 29 步：drain shard 29 and wait for its queue.\r\n第 30 步：drain shard 30 and wait for its queue.\r\n第 31 步：drain shard 31 and wait for its queue.\r\n第 32 步：drain shard 32 and wait\
    \ for its queue.\r\n第 33 步：drain shard 33 and wait for its queue.\r\nChanged in round 2.\r\n第 35 步：drain shard 35 and wait for its queue.\r\n第 36 步：drain shard 36 and wait for its queue.\r\n第 37 步：drain\
    \ shard 37 and wait for its queue.\r\n第 38 步：drain shard 38 and wait for its queue.\r\n第 39 步：drain shard 39 and wait for its queue.\r\n第 40 步：drain shard 40 and wait for its queue.\r\n第 41 步：drain\
    \ shard 41 and wait for its queue.\r\n第 42 步：drain shard 42 and wait for its queue.\r\n第 43 步：drain shard 43 and wait for its queue.\r\n第 44 步：drain shard 44 and wait for its queue.\r\n第 45 步：drain\
    \ shard 45 and wait for its queue.\r\n第 46 步：drain shard 46 and wait for its queue.\r\n第 47 步：drain shard 47 and wait for its queue.\r\n第 48 步：drain shard 48 and wait for its queue.\r\n第 49 步：drain\
    \ shard 49 and wait for its queue.\r\n第 50 步：drain shard 50 and wait for its queue.\r\nChanged in round 3.\r\n第 52 步：drain shard 52 and wait for its queue.\r\n第 53 步：drain shard 53 and wait for its\
    \ queue.\r\n第 54 步：drain shard 54 and wait for its queue.\r\n第 55 步：drain shard 55 and wait for its queue.\r\n第 56 步：drain shard 56 and wait for its queue.\r\n第 57 步：drain shard 57 and wait for its\
    \ queue.\r\n第 58 步：drain shard 58 and wait for its queue.\r\n第 59 步：drain shard 59 and wait for its queue.\r\n第 60 步：drain shard 60 and wait for its queue.\r\n第 61 步：drain shard 61 and wait for its\
    \ queue.\r\n第 62 步：drain shard 62 and wait for its queue.\r\n第 63 步：drain shard 63 and wait for its queue.\r\n第 64 步：drain shard 64 and wait for its queue.\r\n第 65 步：drain shard 65 and wait for its\
    \ queue.\r\n第 66 步：drain shard 66 and wait for its queue.\r\n第 67 步：drain shard 67 and wait for its queue.\r\nChanged in round 4.\r\n第 69 步：drain shard 69 and wait for its queue.\r\n第 70 步：drain shard\
    \ 70 and wait for its queue.\r\n第 71 步：drain shard 71 and wait for its queue.\r\n第 72 步：drain shard 72 and wait for its queue.\r\n第 73 步：drain shard 73 and wait for its queue.\r\n第 74 步：drain shard\
    \ 74 and wait for its queue.\r\n第 75 步：drain shard 75 and wait for its queue.\r\n第 76 步：drain shard 76 and wait for its queue.\r\n第 77 步：drain shard 77 and wait for its queue.\r\n第 78 步：drain shard\
    \ 78 and wait for its queue.\r\n第 79 步：drain shard 79 and wait for its queue.\r\n第 80 步：drain shard 80 and wait for its queue.\r\n第 81 步：drain shard 81 and wait for its queue.\r\n第 82 步：drain shard\
    \ 82 and wait for its queue.\r\n第 83 步：drain shard 83 and wait for its queue.\r\n第 84 步：drain shard 84 and wait for its queue.\r\nChanged in round 5.\r\n第 86 步：drain shard 86 and wait for its queue.\r\
    \n第 87 步：drain shard 87 and wait for its queue.\r\n第 88 步：drain shard 88 and wait for its queue.\r\n第 89 步：drain shard 89 and wait for its queue.\r\n第 90 步：drain shard 90 and wait for its queue.\r\n\
    第 91 步：drain shard 91 and wait for its queue.\r\n第 92 步：drain shard 92 and wait for its queue.\r\n第 93 步：drain shard 93 and wait for its queue.\r\n第 94 步：drain shard 94 and wait for its queue.\r\n第\
    \ 95 步：drain shard 95 and wait for its queue.\r\n第 96 步：drain shard 96 and wait for its queue.\r\n第 97 步：drain shard 97 and wait for its queue.\r\n第 98 步：drain shard 98 and wait for its queue.\r\n第\
    \ 99 步：drain shard 99 and wait for its queue.\r\n"
  .config/skillmem/memory/.skillmem/work: null
