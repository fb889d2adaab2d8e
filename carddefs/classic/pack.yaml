id: classic
name: Fluxx 3.1
include:
  - pack: standard
    except:
      # Keepers
      - eye
      - music
      - party
      # Goals
      - bread_and_chocolate
      - cant_buy_me_love
      - day_dreams
      - eye_of_the_beholder
      - great_theme_song
      - lullaby
      - minds_eye
      - party_snacks
      - party_time
      - turn_it_up
      - world_peace
      # Rules; this pack has its own Rich Bonus
      - get_on_with_it
      - goal_mill
      - inflation
      - mystery_play
      - party_bonus
      - play_all_but_1
      - recycling
      - rich_bonus
      - swap_plays_for_draws
      # Actions
      - random_tax
      - rock_paper_scissors
      - share_the_wealth
      - todays_special
      - zap_a_card
