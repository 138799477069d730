MODERN: int
