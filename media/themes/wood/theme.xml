<theme format="1" backdrop="stars" key_light="#8f7658" fill_light="#9692ac"/>
