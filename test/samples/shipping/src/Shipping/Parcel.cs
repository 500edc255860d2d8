namespace Shipping;

public enum Zone
{
    Domestic,
    Abroad,
}

public record Parcel(decimal Kilograms, decimal Value, Zone Zone);
