<theme format="1" backdrop="stars" key_light="#80706c" fill_light="#9c98b0"/>
