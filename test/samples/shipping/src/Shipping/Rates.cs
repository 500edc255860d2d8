namespace Shipping;

/// <summary>The shipping rules.</summary>
public static class Rates
{
    private const decimal FreeFrom = 100m;
    private const decimal PerKilogram = 2m;

    public static decimal Quote(Parcel parcel)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(parcel.Kilograms);
        if (parcel.Zone == Zone.Domestic && parcel.Value >= FreeFrom)
            return 0m;

        var start = parcel.Zone == Zone.Domestic ? 5m : 15m;
        return start + Math.Ceiling(parcel.Kilograms) * PerKilogram;
    }
}
