#pragma once

#include <concepts>
#include <tuple>
#include <type_traits>

/// Declares a struct's fields, in order, for hashing, saving and loading. The structured binding stops the
/// build if the struct gains a field that is not listed.
#define TUMBLEWICK_FIELDS(Type, ...)                                                                         \
    template <class Self>                                                                                    \
        requires std::same_as<std::remove_const_t<Self>, Type>                                               \
    auto fieldsOf(Self& self) {                                                                              \
        auto& [__VA_ARGS__] = self;                                                                          \
        return std::tie(__VA_ARGS__);                                                                        \
    }
